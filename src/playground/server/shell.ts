export const SHELL = `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
    <meta name="color-scheme" content="dark">
    <title>Parlor playground</title>
    <link rel="icon" href="/icon.svg">
    <link rel="stylesheet" href="/main.css">
    <script src="/main.js" defer></script>
  </head>
  <body>
    <div id="app"></div>
    <noscript>The playground needs JavaScript.</noscript>
  </body>
</html>
`;

/** A die in a speech bubble: the page's icon and the bot's avatar. */
export const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">
  <circle cx="32" cy="32" r="32" fill="#5b46d0"/>
  <g transform="rotate(-8 32 32)">
    <path d="M24 14h16a8 8 0 0 1 8 8v16a8 8 0 0 1-8 8h-8l-9 7v-7a8 8 0 0 1-7-8V22a8 8 0 0 1 8-8z" fill="#ffd37a"/>
    <path d="M24 22h0m16 0h0m-8 8h0m-8 8h0m16 0h0" stroke="#34268f" stroke-width="6" stroke-linecap="round"/>
  </g>
</svg>
`;
