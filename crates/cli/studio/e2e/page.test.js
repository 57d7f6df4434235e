// All the tests share one server and one browser.

import "./drawing.js";
import "./solving.js";
import "./playing.js";
import "./solids.js";
import "./saving.js";
import "./reading.js";
import "./released.js";
