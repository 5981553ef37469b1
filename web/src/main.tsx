/** Starts the browser client. */

import { render } from "preact";

render(<h1>Lozenge</h1>, document.getElementById("app") ?? document.body);
