/** What stands in place of any page once the player's session has been ended from elsewhere. */

import type { JSX } from "preact";
import { setSession } from "../state/session.ts";
import { Page } from "../ui/Page.tsx";
import { LogIn } from "./LogIn.tsx";

export default function LoggedOut({ name }: { name: string }): JSX.Element {
  return (
    <Page
      title="Log in again"
      lead="This device was logged out, as happens when your password is changed on another. Your matches go on, and so do their clocks."
      narrow
    >
      <div class="panel">
        <LogIn name={name} />
      </div>
      <p>
        <button type="button" class="button" onClick={() => setSession(null)}>
          Go on without logging in
        </button>
      </p>
    </Page>
  );
}
