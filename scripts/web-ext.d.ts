// The part of web-ext that we call; the package has no types.
declare module 'web-ext' {
  type Command<Result> = (parameters: object, options?: { shouldExitProgram: boolean }) => Promise<Result>;
  const webExt: {
    cmd: { lint: Command<{ errors: { message: string }[] }> };
  };
  export default webExt;
}
