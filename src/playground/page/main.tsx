import { render } from 'preact';
import { App } from './app.js';
import './styles/layout.css';
import './styles/messages.css';
import './styles/markdown.css';
import './styles/controls.css';
import './styles/composer.css';

render(<App />, document.getElementById('app') ?? document.body);
