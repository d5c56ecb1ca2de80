import { render } from "preact";
import "./app/theme.css";
import { Shell } from "./app/shell.js";
import { start } from "./app/start.js";

start();
render(<Shell />, document.body);
