/** Where the app is. Other programs, and other servers of Lozenge, may share its host. */

declare const self: ServiceWorkerGlobalScope;

export const ROOT = self.registration.scope;

export const CACHE = `lozenge:${new URL(ROOT).pathname}`;

export function absolute(path: string): string {
  return new URL(path, ROOT).href;
}
