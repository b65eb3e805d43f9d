// The script that the worker injects into a frame once a field there has text.
import * as panels from '../editor/panels.ts';

globalThis.tuzetPanels = panels;
