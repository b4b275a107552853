// What the oldest supported browsers lack, by MDN's browser-compat-data.

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Chrome 108 brought `dvh`, and Firefox 121 `:has()`. Safari 16 has both. */
const OLDEST = { safari: 16, safari_ios: 16, chrome: 108, chrome_android: 108, firefox: 121 };

export const feature = (key) => key.split(".").reduce((branch, name) => branch?.[name], data);
export const children = (key) => Object.keys(feature(key) ?? {}).filter((name) => name !== "__compat");

/** The browsers that lack a feature, if it is written with each of these prefixes. */
export function lacking(key, prefixes = [""]) {
  const support = feature(key)?.__compat?.support;
  if (!support) return [];
  const number = (version) => Number.parseFloat(String(version).replace("≤", ""));
  const covers = (oldest) => (range) =>
    !range.flags && !range.alternative_name && prefixes.includes(range.prefix ?? "") &&
    number(range.version_added) <= oldest && !(number(range.version_removed) <= oldest);
  return Object.entries(OLDEST)
    .filter(([browser, oldest]) => ![support[browser]].flat().some(covers(oldest)))
    .map(([browser, oldest]) => `${browser} ${oldest}`);
}
