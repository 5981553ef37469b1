/** The API's routes, messages and types, from the document that this server publishes. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { urlOf } from "../api/routes.ts";
import { type Fetched, useFetched } from "../api/use-fetched.ts";
import { route as address } from "../app/router.ts";
import { Input } from "../ui/Form.tsx";
import { Loaded, Page, Panel, Problem } from "../ui/Page.tsx";
import { titled } from "../ui/words.ts";
import { t } from "../words/index.ts";
import { type Body, type OpenApi, type Route, routesOf } from "./openapi.ts";
import { type Field, FieldList, Prose, Shape, typeOf } from "./Shape.tsx";

function bodyField(name: string, { content = {}, description }: Body): Field {
  return { name, type: Object.values(content).map(({ schema }) => typeOf(schema))[0], description };
}

function RouteEntry({ route }: { route: Route }): JSX.Element {
  const {
    method,
    path,
    summary,
    description,
    parameters = [],
    requestBody,
    responses = {},
  } = route;
  const fields: Field[] = [
    ...parameters.map((given) => ({ ...given, type: typeOf(given.schema), note: given.in })),
    ...(requestBody ? [bodyField("body", requestBody)] : []),
    ...Object.entries(responses).map(([status, body]) => bodyField(status, body)),
  ];
  const needsToken =
    route.security?.every((way) => Object.keys(way).length > 0) && route.security.length > 0;
  return (
    <details class="route-entry" lang="en" dir="ltr">
      <summary>
        <code>
          <b>{method}</b> {path}
        </code>{" "}
        <span class="muted">
          <Prose text={summary} />
        </span>
      </summary>
      <p>
        <Prose text={description} /> {needsToken && t("web-reference-needs-token")}
      </p>
      <FieldList fields={fields} />
    </details>
  );
}

function Index({ api }: { api: OpenApi }): JSX.Element {
  const [search, setSearch] = useState("");
  const fits = (text: string): boolean => text.toLowerCase().includes(search.trim().toLowerCase());
  const routes = routesOf(api).filter(({ method, path, summary }) =>
    fits(`${method} ${path} ${summary}`),
  );
  const subjectOf = (route: Route): string => route.tags?.[0] ?? t("web-reference-routes");
  const link = (name: string): JSX.Element => (
    <a key={name} href={`reference?type=${name}`}>
      {name}
    </a>
  );
  return (
    <>
      <p lang="en" dir="ltr">
        <Prose text={api.info.description} />
      </p>
      <div class="row links">
        <a href="reference?type=Command">{t("web-reference-commands")}</a>
        <a href="reference?type=ServerMessage">{t("web-reference-messages")}</a>
        <a href={urlOf("/api/v1/openapi.json")}>{t("web-reference-document")}</a>
      </div>
      <Input
        label={t("web-reference-search")}
        type="search"
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      {[...new Set(routes.map(subjectOf))].map((subject) => (
        <Panel key={subject} title={titled(subject)}>
          <div>
            {routes
              .filter((route) => subjectOf(route) === subject)
              .map((route) => (
                <RouteEntry key={route.method + route.path} route={route} />
              ))}
          </div>
        </Panel>
      ))}
      <Panel title={t("web-reference-types")}>
        <div class="row links">{Object.keys(api.components.schemas).filter(fits).map(link)}</div>
      </Panel>
    </>
  );
}

export default function Reference(): JSX.Element {
  // The document does not describe its own shape.
  const api = useFetched("/api/v1/openapi.json", {}) as Fetched<unknown> as Fetched<OpenApi>;
  const name = address.value.query.get("type") ?? "";
  const schemas = api.data?.components.schemas ?? {};
  const schema = Object.hasOwn(schemas, name) && schemas[name];
  if (!schema) {
    return (
      <Page title={t("web-reference-title")}>
        {api.data && name && <Problem>{t("web-reference-no-type")}</Problem>}
        <Loaded from={api}>{(data) => <Index api={data} />}</Loaded>
      </Page>
    );
  }
  return (
    <Page title={name} lead={<a href="reference">{t("web-reference-title")}</a>} narrow>
      <div class="panel" lang="en" dir="ltr">
        <Shape schema={schema} />
      </div>
    </Page>
  );
}
