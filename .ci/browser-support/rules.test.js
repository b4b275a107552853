// The rules must be able to fail.

import css from "@eslint/css";
import html from "@html-eslint/parser";
import { RuleTester } from "eslint";

import support from "./rules.js";

function test(name, settings, valid, tooNew) {
  const invalid = Object.entries(tooNew).map(([code, key]) => ({ code, errors: [{ message: new RegExp(`${key} is not in`) }] }));
  new RuleTester(settings).run(name, support.rules[name], { valid, invalid });
}

test("styles", { plugins: { css }, language: "css/css" }, [
  "a:has(b) { width: 1cqw; height: 1dvh; }",
  "a { color: red; color: light-dark(red, blue); }",
  "a { -webkit-user-select: none; user-select: none; }",
  "@supports selector(:popover-open) { :popover-open { top: 0; } }",
], {
  ":root { --ink: light-dark(red, blue); }": "light-dark",
  "a { color: red; color: light-dark(var(--a), blue); }": "light-dark",
  "a { user-select: none; }": "user-select",
  "a { justify-content: safe center; }": "safe",
  'a { content: "new" / ""; }': "alt_text",
  "a { height: 1lh; }": "lh",
  "a { b { top: 0; } }": "nesting",
  ":popover-open { top: 0; }": "popover-open",
  "@media (scripting: none) {}": "scripting",
  "@media (width > 1px) {}": "range_syntax",
  "@starting-style {}": "starting-style",
});

test("scripts", {}, ["cards.at(-1).focus()", "card.checkVisibility?.()", "new FormData(form)"], {
  "cards.toSorted()": "toSorted",
  "Promise.withResolvers()": "withResolvers",
  "URL.parse(link)": "parse_static",
  "requestIdleCallback(draw)": "requestIdleCallback",
  "new FormData(form, button)": "submitter",
  "card.focus({ focusVisible: true })": "focusVisible_parameter",
  'find("dialog[open], :popover-open")': "popover-open",
  'addEventListener("scrollend", draw)': "scrollend_event",
  "/(?<=a)b/": "lookbehind_assertion",
});

test("markup", { languageOptions: { parser: html } }, ["<dialog open inert></dialog>"], {
  "<div popover></div>": "popover",
  "<search></search>": "search",
  '<details name="one"></details>': "details.name",
  '<script type="importmap"></script>': "importmap",
});
