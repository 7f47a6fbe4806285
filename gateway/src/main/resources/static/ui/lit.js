// lit-html puts every value into a page as text, so nothing here escapes anything.
export { repeat } from '/webjars/lit-html/3.3.1/directives/repeat.js';
export { html, nothing, render, svg } from '/webjars/lit-html/3.3.1/lit-html.js';
