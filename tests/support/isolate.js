/**
 * Runs before each test file. A worker serves many files, so that happy-dom and the other libraries are loaded and warm.
 * Our own modules are loaded anew, so that no file meets what another left in them.
 */
import { vi } from "vitest";

vi.resetModules();
