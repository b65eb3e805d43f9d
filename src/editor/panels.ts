// The part of the editor that only a field with text needs. An extension bundles it apart from the rest, so it must not
// import a module that has state.
export { CorrectionMarks } from './autocorrect/marks.ts';
export { CommandHandler } from './command-handler.ts';
export { keepCaretVisible } from './layout/caret-scrolling.ts';
export { lookUpPageSelection } from './review/look-up.ts';
export { Panel } from './ui/panel.ts';
