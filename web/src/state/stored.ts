/** Values that outlive the page, shared by its tabs. */

import { type ReadonlySignal, signal } from "@preact/signals";
import { BASE } from "../app/base.ts";

/** Fields may be added within a version: a reader fills in those it lacks and keeps the rest. */
const VERSION = 1;

export interface Stored<T> {
  current: ReadonlySignal<T>;
  update(change: Partial<T>): void;
}

export function stored<T extends object>(name: string, defaults: T): Stored<T> {
  // Two servers may share an origin at different sub-paths.
  const key = `lozenge:${BASE.pathname}:${name}`;

  function read(): Partial<T> {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "{}").data ?? {};
    } catch {
      return {};
    }
  }

  const current = signal<T>({ ...defaults, ...read() });
  addEventListener("storage", (event) => {
    if (event.key === key || event.key === null) current.value = { ...defaults, ...read() };
  });
  // A page that the back button brings out of its cache has missed what other tabs stored.
  addEventListener("pageshow", (event) => {
    if (event.persisted) current.value = { ...current.peek(), ...read() };
  });

  function update(change: Partial<T>): void {
    const data = { ...current.peek(), ...change };
    try {
      localStorage.setItem(key, JSON.stringify({ version: VERSION, data }));
    } catch {
      // Storage may be switched off or full. The value then lasts as long as the page.
    }
    current.value = data;
  }

  return { current, update };
}
