// Each list names what an oldest browser lacks, and what it does instead.

import css from "@eslint/css";
import html from "@html-eslint/parser";

import support from "./rules.js";

const STYLES = [
  "css.properties.text-wrap", // Lines break as they always did.
  "css.properties.text-wrap-style",
  "css.properties.field-sizing", // The box keeps its `rows`.
  "css.properties.font-family", // The next font in the list.
  "css.properties.cursor", // iOS has no pointer,
  "css.properties.resize", // nor a handle to drag,
  "css.properties.forced-color-adjust", // and Safari forces no colours.
  "css.properties.text-size-adjust", // Only phones enlarge text, and iOS reads the prefixed one.
];

const SCRIPTS = [
  "api.HTMLElement.hidePopover", // static/js/popover.js supplies it.
  "api.Element.touchstart_event", // A Mac has no touch screen.
  "api.Element.touchend_event",
  "api.HTMLElement.focus.options_preventScroll_parameter", // The page scrolls to the focus.
  "api.Gamepad", // Its `hand` is not ours.
];

const MARKUP = [
  "html.global_attributes.popover", // static/js/popover.js, and static/css/no-scripts.css.
  "html.elements.button.popovertarget",
  "html.global_attributes.autofocus", // On iOS, the focus starts at the top of the page.
  "html.elements.meta.name", // Hints to the browser's own frame, which may ignore them.
  "html.elements.link.rel.icon",
  "html.elements.link.rel.manifest",
];

export default [
  { plugins: { css, support } },
  { files: ["**/*.css"], language: "css/css", rules: { "support/styles": ["error", STYLES] } },
  {
    files: ["**/*.js"],
    languageOptions: { ecmaVersion: 2022 }, // Later syntax does not parse.
    rules: { "support/scripts": ["error", SCRIPTS] },
  },
  {
    files: ["**/*.{html,svg}"],
    languageOptions: { parser: html, parserOptions: { templateEngineSyntax: { "{{": "}}", "{%": "%}", "{#": "#}" } } },
    rules: { "support/markup": ["error", MARKUP] },
  },
];
