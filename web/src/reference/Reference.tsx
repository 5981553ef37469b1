/** The API's routes, messages and types, from the document that this server publishes. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { urlOf } from "../api/routes.ts";
import { type Fetched, useFetched } from "../api/use-fetched.ts";
import { route as address } from "../app/router.ts";
import { Input } from "../ui/Form.tsx";
import { Loaded, Page, Panel, Problem } from "../ui/Page.tsx";
import { titled } from "../ui/words.ts";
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
    <details class="route-entry">
      <summary>
        <code>
          <b>{method}</b> {path}
        </code>{" "}
        <span class="muted">
          <Prose text={summary} />
        </span>
      </summary>
      <p>
        <Prose text={description} /> {needsToken && "It needs a bearer token."}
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
  const subjectOf = (route: Route): string => route.tags?.[0] ?? "routes";
  const link = (name: string): JSX.Element => (
    <a key={name} href={`reference?type=${name}`}>
      {name}
    </a>
  );
  return (
    <>
      <p>
        <Prose text={api.info.description} />
      </p>
      <div class="row links">
        <a href="reference?type=Command">Socket commands</a>
        <a href="reference?type=ServerMessage">Socket messages</a>
        <a href={urlOf("/api/v1/openapi.json")}>The OpenAPI document</a>
      </div>
      <Input
        label="Search"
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
      <Panel title="Types">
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
      <Page title="API reference">
        {api.data && name && <Problem>No type has the name in this address.</Problem>}
        <Loaded from={api}>{(data) => <Index api={data} />}</Loaded>
      </Page>
    );
  }
  return (
    <Page title={name} lead={<a href="reference">API reference</a>} narrow>
      <div class="panel">
        <Shape schema={schema} />
      </div>
    </Page>
  );
}
