// npm runs this after an install and before packing, which is how an install from git gets its build.
import { build, built, install, installed } from './checkout.js';

// A global install reaches here without dev dependencies. Scripts stay off, or this one would run again.
if (!installed()) install('--ignore-scripts');
if (!built()) build();
