// ESLint rules that name each feature of a style sheet, a script or a page by its key in MDN's data.

import { children, feature, lacking } from "./support.js";

/** A rule's option lists the keys that have a fallback which no linter can see. */
const rule = (visitors) => ({
  meta: { schema: [{ type: "array" }] },
  create(context) {
    const check = (node, key, prefixes) => {
      const browsers = lacking(key, prefixes);
      if (!browsers.length || context.options[0]?.some((allowed) => `${key}.`.startsWith(`${allowed}.`))) return;
      context.report({ loc: node.loc, message: `${key} is not in ${browsers.join(", ")}.` });
    };
    return visitors(check, context.sourceCode);
  },
});

const CSS_FUNCTIONS = ["", ".color", ".gradient", ".image", ".basic-shape", ".easing-function",
  ".filter-function", ".transform-function"].map((group) => `css.types${group}`);
const OLD_PROPERTIES = children("css.properties").filter((name) => !lacking(`css.properties.${name}`).length);
const functionKeys = (name) => CSS_FUNCTIONS.map((group) => `${group}.${name}`);
const isVendors = (name) => /^-(webkit|moz)-/.test(name);

const styles = rule((check, source) => {
  const closest = (node, test) => source.getAncestors(node).findLast(test);
  const isGuarded = (node) => closest(node, ({ type, name }) => type === "Atrule" && name === "supports");
  const neighbours = (declaration) => source.getParent(declaration).children ?? [];
  const unguarded = (node, ...rest) => isGuarded(node) || check(node, ...rest);

  /** A browser that cannot read a value keeps the same property's earlier one. */
  function value(node, keys) {
    const declaration = closest(node, ({ type }) => type === "Declaration");
    if (!declaration) return;
    const { property } = declaration;
    const hasEarlier = neighbours(declaration).find((each) => each.property === property) !== declaration;
    // But a value with a variable in it is only found wanting when it is too late for that.
    if (hasEarlier && !/^--|var\(/.test(source.getText(declaration))) return;
    // A shorthand takes the values of its parts.
    const parts = OLD_PROPERTIES.filter((name) => name.startsWith(`${property}-`));
    const own = `css.properties.${property}.${node.name}`;
    const inParts = parts.map((part) => `css.properties.${part}.${node.name}`).filter(feature);
    if (!feature(own) && inParts.every((key) => lacking(key).length)) keys.push(...inParts);
    // Where the property is itself too new, that is what is reported.
    if (!lacking(`css.properties.${property}`).length) keys.push(own);
    keys.forEach((key) => unguarded(node, key));
  }

  return {
    Declaration(node) {
      const isPrefixed = neighbours(node).some(({ property }) => property === `-webkit-${node.property}`);
      if (!isVendors(node.property)) unguarded(node, `css.properties.${node.property}`, isPrefixed ? ["", "-webkit-"] : [""]);
    },
    Identifier: (node) => value(node, []),
    Function: (node) => value(node, functionKeys(node.name)),
    // The parser leaves a custom property's value as text.
    Raw: (node) => value(node, [
      ...[...node.value.matchAll(/([\w-]+)\(/g)].flatMap(([, name]) => functionKeys(name)),
      ...[...node.value.matchAll(/\d([a-z]+)/g)].map(([, unit]) => `css.types.length.${unit}`),
    ]),
    Dimension: (node) => value(node, [`css.types.length.${node.unit}`]),
    "Declaration[property='content'] > Value > Operator": (node) => value(node, ["css.properties.content.alt_text"]),
    "PseudoClassSelector, PseudoElementSelector": (node) => isVendors(node.name) || unguarded(node, `css.selectors.${node.name}`),
    "NestingSelector, Rule Rule, Rule Atrule": (node) => unguarded(node, "css.selectors.nesting"),
    Atrule: (node) => unguarded(node, `css.at-rules.${node.name}`),
    "Atrule[name='media'] Feature": (node) => unguarded(node, `css.at-rules.media.${node.name}`),
    "Atrule[name='media'] FeatureRange": (node) => unguarded(node, "css.at-rules.media.range_syntax"),
  };
});

/** A script does not say what an object is, so a member is too new if it is so on every class. */
const NEW_MEMBERS = new Map();
const OLD_MEMBERS = new Map();
for (const group of ["api", "javascript.builtins"]) {
  const classes = children(group).map((name) => `${group}.${name}`).filter((key) => !lacking(key).length);
  for (const [name, key] of classes.flatMap((owner) => children(owner).map((name) => [name, `${owner}.${name}`]))) {
    const members = lacking(key).length ? NEW_MEMBERS : OLD_MEMBERS;
    members.set(name, [...(members.get(name) ?? []), key]);
  }
}

/** Arguments that came later than their function, by their position. */
const LATE_ARGUMENTS = { FormData: [1, "api.FormData.FormData.submitter"] };

const scripts = rule((check, source) => {
  const member = (node, name) => OLD_MEMBERS.has(name) || check(node, NEW_MEMBERS.get(name)?.[0] ?? "");
  const selectors = (node, text) => {
    for (const [, name] of text.matchAll(/(?:^|[\s,(\])]|[.#][\w-]+)::?([a-z-]+)/g)) check(node, `css.selectors.${name}`);
  };
  const ownNames = new Set();
  const members = [];
  return {
    "Property, MethodDefinition, PropertyDefinition": (node) => node.parent.type === "ObjectPattern" || ownNames.add(node.key.name),
    "MemberExpression[computed=false]"(node) {
      const { object, property, parent } = node;
      const isGuarded = parent.type === "CallExpression" && parent.optional;
      if (isGuarded || (object.property ?? object).name === "dataset") return;
      const exact = [`api.${object.name}.${property.name}_static`, `javascript.builtins.${object.name}.${property.name}`].find(feature);
      if (exact) check(property, exact);
      else members.push(property);
    },
    "CallExpression, NewExpression"({ callee, arguments: given }) {
      const name = (callee.property ?? callee).name;
      const [position, key] = Object.hasOwn(LATE_ARGUMENTS, name) ? LATE_ARGUMENTS[name] : [];
      if (given[position]) check(given[position], key);
      if (name === "addEventListener" && given[0].value) member(given[0], `${given[0].value}_event`);
      const owners = OLD_MEMBERS.get(name) ?? [];
      for (const option of given.flatMap((each) => each.properties ?? [])) {
        owners.forEach((owner) => check(option, `${owner}.options_${option.key?.name}_parameter`));
      }
    },
    Literal(node) {
      if (typeof node.value === "string") selectors(node, node.value);
      if (/\(\?<[=!]/.test(node.regex?.pattern)) check(node, "javascript.regular_expressions.lookbehind_assertion");
    },
    TemplateElement: (node) => selectors(node, node.value.raw),
    StaticBlock: (node) => check(node, "javascript.classes.static.initialization_blocks"),
    "Program:exit"() {
      members.filter(({ name }) => !ownNames.has(name)).forEach((node) => member(node, node.name));
      for (const { identifier } of source.scopeManager.globalScope.through) {
        for (const group of ["api", "api.Window", "javascript.builtins"]) check(identifier, `${group}.${identifier.name}`);
      }
    },
  };
});

const markup = rule((check) => ({
  "Tag, ScriptTag"(node) {
    const element = `html.elements.${node.name ?? "script"}`;
    check(node, element);
    for (const { key, value } of node.attributes) {
      const keys = [`${element}.${key.value}`, `${element}.${key.value}.${value?.value}`, `${element}.${key.value}_${value?.value}`];
      [...keys, `html.global_attributes.${key.value}`].forEach((each) => check(key, each));
    }
  },
}));

export default { rules: { styles, scripts, markup } };
