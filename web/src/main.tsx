/** Starts the browser client. */

import { render } from "preact";
import { startConnection } from "./api/connection.ts";
import { App } from "./app/App.tsx";
import { startRouter } from "./app/router.ts";
import { startBadge } from "./install/badge.ts";
import { startRenewal } from "./install/renewal.ts";
import { startWorker } from "./install/worker.ts";
import { startCalls } from "./match/calls.ts";
import { startChannel } from "./notifications/channel.ts";
import { startInbox } from "./notifications/inbox.ts";
import { startPush } from "./notifications/push.ts";
import { startCatalogue } from "./state/catalogue.ts";
import { keepSessionInCookie } from "./state/cookie.ts";
import { applySettings } from "./state/settings.ts";
import { guardGestures } from "./ui/gestures.ts";
import { startLanguage } from "./words/language.ts";
import "./styles/index.css";

applySettings();
guardGestures();
startRouter();
startRenewal();
// Whatever talks to the server may have something to say.
startLanguage().then(() => {
  startConnection();
  startCatalogue();
  keepSessionInCookie();
  startChannel();
  startInbox();
  startPush();
  startCalls();
  startBadge();
  startWorker();
  render(<App />, document.getElementById("app") ?? document.body);
});
