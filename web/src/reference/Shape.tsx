/** JSON schemas as types and lists of fields. */

import type { ComponentChildren, JSX } from "preact";
import { rich, t } from "../words/index.ts";
import type { Schema } from "./openapi.ts";

/** A description, in which backticks mark code. */
export function Prose({ text = "" }: { text?: string }): JSX.Element {
  return <>{text.split("`").map((part, i) => (i % 2 ? <code key={i}>{part}</code> : part))}</>;
}

/** Parts of which one holds, or else `all`. */
function Joined({ parts, all }: { parts: ComponentChildren[]; all?: boolean }): ComponentChildren {
  if (parts.length < 2) return parts;
  return rich(all ? "web-reference-and" : "web-reference-or", {
    first: <Joined parts={parts.slice(0, 1)} />,
    rest: <Joined parts={parts.slice(1)} all={all} />,
  });
}

/** A schema in a few words, with links to the types that it names. */
export function typeOf(schema: Schema = {}): JSX.Element {
  const { $ref, oneOf, allOf, items, additionalProperties: values } = schema;
  const name = $ref?.split("/").at(-1);
  if (name) return <a href={`reference?type=${name}`}>{name}</a>;
  if (oneOf) return <Joined parts={oneOf.map(typeOf)} />;
  if (allOf) return <Joined parts={allOf.map(typeOf)} all />;

  function kindOf(kind: string | undefined): ComponentChildren {
    if (kind === "array") return rich("web-reference-list", { type: typeOf(items) });
    if (kind === "object" && typeof values === "object")
      return rich("web-reference-map", { type: typeOf(values) });
    return (kind === "string" && schema.format) || kind || t("web-reference-anything");
  }
  const kinds = schema.enum?.map((word) => `"${word}"`) ?? [schema.type].flat().map(kindOf);
  return <Joined parts={kinds} />;
}

export interface Field {
  name: ComponentChildren;
  type: ComponentChildren;
  note?: string;
  description?: string;
}

export function FieldList({ fields }: { fields: Field[] }): JSX.Element {
  return (
    <dl class="field-list">
      {fields.map(({ name, type, note, description }, i) => (
        <div key={i}>
          <dt>
            <code>{name}</code> {type} {note && <small class="tag">{note}</small>}
          </dt>
          <dd class="muted">
            <Prose text={description} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** A schema in full: its fields, its parts or its alternatives. */
export function Shape({ schema }: { schema: Schema }): JSX.Element {
  const { properties, required, oneOf, allOf, description } = schema;
  const fields = Object.entries(properties ?? {}).map(([name, field]) => ({
    name,
    type: typeOf(field),
    note: required?.includes(name) ? undefined : t("web-reference-optional"),
    description: field.description ?? field.oneOf?.find((part) => part.description)?.description,
  }));
  // A tag, which has only one value, names its alternative and so goes first.
  const isTag = ({ name }: { name: string }): number =>
    Number(properties?.[name]?.enum?.length === 1);
  fields.sort((a, b) => isTag(b) - isTag(a));
  return (
    <div class="stack tight">
      {description && (
        <p>
          <Prose text={description} />
        </p>
      )}
      {properties && <FieldList fields={fields} />}
      {allOf?.map((part, i) =>
        part.$ref ? (
          <p key={i}>{rich("web-reference-with-fields", { type: typeOf(part) })}</p>
        ) : (
          <Shape key={i} schema={part} />
        ),
      )}
      {oneOf && (
        <ul class="alternatives" aria-label={t("web-reference-one-of")}>
          {oneOf.map((part, i) => (
            <li key={i}>
              <Shape schema={part} />
            </li>
          ))}
        </ul>
      )}
      {!properties && !allOf && !oneOf && <p>{typeOf(schema)}</p>}
    </div>
  );
}
