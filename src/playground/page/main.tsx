import { render } from 'preact';
import { App } from './app.js';
import './styles/layout.css';
import './styles/messages.css';
import './styles/markdown.css';
import './styles/controls.css';
import './styles/composer.css';

// The first click has often changed what is under the pointer, so the second would press something never seen.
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
