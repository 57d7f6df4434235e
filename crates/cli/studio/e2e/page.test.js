// All the tests share their hosts and browsers.

import "./classics.js";
import "./drawing.js";
import "./solving.js";
import "./playing.js";
import "./solids.js";
import "./saving.js";
import "./keeping.js";
import "./rules.js";
import "./reading.js";
import "./static.js";
import "./released.js";
