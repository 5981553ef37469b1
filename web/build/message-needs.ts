/** What a message needs: arguments from its caller, and other entries of the catalogue. */

import {
  type FunctionReference,
  Identifier,
  type Message,
  type MessageReference,
  type SelectExpression,
  type Term,
  type TermReference,
  VariableReference,
  Visitor,
} from "@fluent/syntax";

export class Needs extends Visitor {
  /** Each argument, with the names of the variants that it chooses between. */
  readonly variables = new Map<string, Set<string>>();
  readonly references = new Set<string>();
  /** The same, with the attribute where one is quoted: `key` or `key.attribute`. */
  readonly parts = new Set<string>();
  readonly functions = new Set<string>();

  constructor(entry: Message | Term) {
    super();
    this.visit(entry);
  }

  visitVariableReference({ id }: VariableReference): void {
    if (!this.variables.has(id.name)) this.variables.set(id.name, new Set());
  }

  visitSelectExpression(select: SelectExpression): void {
    this.genericVisit(select);
    if (!(select.selector instanceof VariableReference)) return;
    const variants = this.variables.get(select.selector.id.name);
    for (const { key } of select.variants)
      variants?.add(key instanceof Identifier ? key.name : key.value);
  }

  visitMessageReference({ id, attribute }: MessageReference): void {
    this.quote(id.name, attribute);
  }

  visitTermReference({ id, attribute, arguments: given }: TermReference): void {
    this.quote(`-${id.name}`, attribute);
    if (given) this.visit(given);
  }

  private quote(key: string, attribute: Identifier | null): void {
    this.references.add(key);
    this.parts.add(attribute ? `${key}.${attribute.name}` : key);
  }

  visitFunctionReference(call: FunctionReference): void {
    this.functions.add(call.id.name);
    this.genericVisit(call);
  }
}
