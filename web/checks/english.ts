/**
 * Finds English that is written into the source. Biome's `noJsxLiterals` sees only JSX's own text.
 * A comment that begins `not-words:` and gives the reason excuses the piece of code after it.
 */

import ts from "typescript";

/** Attributes and properties whose value is read by people, and those whose value never is. */
const SHOWN =
  /^(aria-(label|description|placeholder|roledescription|valuetext)|alt|caption|empty|help|label|lead|placeholder|question|submit|text|title|warning|why)$/;
const UNSHOWN = /^(class|className|key|rel|style|autocomplete|preserveAspectRatio|data-.*)$/;
const UNSHOWN_CALLS = /^(classes|matchMedia|console\.\w+|.*\.(closest|querySelector(All)?))$/;

const WORD = /^[(“"]?[A-Za-z][a-z'’-]*[a-z][.,:;!?…)”"]*$/;

/** Whether it has a word among other things, or one with a capital or a sentence's ending. */
function isSentenceLike(text: string): boolean {
  const tokens = text.split(/\s+/);
  return tokens.some(
    (token) => WORD.test(token) && (tokens.length > 1 || /^[A-Z]|[.!?…]$/.test(token)),
  );
}

function textOf(node: ts.Node): string | undefined {
  if (ts.isStringLiteralLike(node) || ts.isJsxText(node)) return node.text;
  if (!ts.isTemplateExpression(node)) return undefined;
  return [node.head, ...node.templateSpans.map(({ literal }) => literal)]
    .map(({ text }) => text)
    .join("0");
}

/** Whether its value goes straight onto the page, where a single word is English too. */
function isShown(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isJsxElement(parent) || ts.isJsxFragment(parent)) return true;
  if (ts.isJsxAttribute(parent) || ts.isPropertyAssignment(parent))
    return parent.initializer === node && SHOWN.test(parent.name.getText());
  const handsOn =
    ts.isJsxExpression(parent) ||
    ts.isParenthesizedExpression(parent) ||
    ts.isTemplateSpan(parent) ||
    ts.isTemplateExpression(parent) ||
    ts.isBinaryExpression(parent) ||
    (ts.isConditionalExpression(parent) && parent.condition !== node);
  return handsOn && isShown(parent);
}

function isExcused(node: ts.Node): boolean {
  const before = node.getSourceFile().text.slice(node.pos, node.getStart());
  return !ts.isSourceFile(node) && /\/[/*] not-words: \S/.test(before);
}

/** Whether nothing in it is for people to read. */
function isCode(node: ts.Node): boolean {
  if (ts.isJsxAttribute(node) || ts.isPropertyAssignment(node))
    return UNSHOWN.test(node.name.getText());
  if (ts.isJsxElement(node)) return node.openingElement.tagName.getText() === "code";
  if (ts.isCallExpression(node)) return UNSHOWN_CALLS.test(node.expression.getText());
  if (ts.isBinaryExpression(node)) return /^[!=]==$/.test(node.operatorToken.getText());
  return ts.isImportDeclaration(node) || ts.isTypeNode(node);
}

/** Words that are looked up as a module loads would stay in the language of that moment. */
function isLookedUpEarly(node: ts.Node): boolean {
  const isLookUp = ts.isCallExpression(node) && /^(t|rich)$/.test(node.expression.getText());
  return isLookUp && !ts.findAncestor(node, ts.isFunctionLike);
}

export function englishIn(path: string, code: string): string[] {
  const source = ts.createSourceFile(path, code, ts.ScriptTarget.Latest, true);
  const faults: string[] = [];
  function report(node: ts.Node, fault: string): void {
    const { line } = source.getLineAndCharacterOfPosition(node.getStart());
    faults.push(`${path}:${line + 1}: ${fault}`);
  }
  function visit(node: ts.Node): void {
    if (isCode(node) || isExcused(node)) return;
    const text = textOf(node) ?? "";
    if (/\p{L}/u.test(text) && (isShown(node) || isSentenceLike(text)))
      report(node, `move ${JSON.stringify(text.trim())} to the catalogue`);
    if (isLookedUpEarly(node)) report(node, "look words up in a function, not as the module loads");
    ts.forEachChild(node, visit);
  }
  visit(source);
  return faults;
}
