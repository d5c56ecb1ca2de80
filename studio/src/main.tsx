import { render } from "preact";
import "./app/theme.css";
import { Shell } from "./app/shell.js";

render(<Shell />, document.body);
