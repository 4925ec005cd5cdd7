import { render } from 'preact';
import { App } from './app.js';
import './styles/layout.css';
import './styles/messages.css';
import './styles/markdown.css';
import './styles/controls.css';
import './styles/composer.css';

// Ignore the second click of a double click: the first has often put another button under the pointer.
addEventListener(
  'click',
  (event) => {
    if (event.detail !== 2) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

render(<App />, document.getElementById('app') ?? document.body);
