// Does what `tsc --project` does, but reads referenced projects from their sources, as an editor does.
// The command reads the declarations that they last built, which are out of date after an edit.

/**
 * The parts of the compiler's API, from 4.9 to 6, that are used here.
 * @typedef {object} Diagnostic
 * @typedef {{ project: string }} Options
 * @typedef {{ options: Options, fileNames: string[], projectReferences?: object[] }} Config
 * @typedef {`get${"Syntactic" | "Options" | "Global" | "Semantic"}Diagnostics`} Stage
 * @typedef {Record<Stage, () => Diagnostic[]> & { emit(): void }} Program
 * @typedef {object} TypeScript
 * @property {object} sys
 * @property {(words: string[]) => { options: Options, errors: Diagnostic[] }} parseCommandLine
 * @property {(file: string, options: Options, host: object) => Config} getParsedCommandLineOfConfigFile
 * @property {(config: Config) => Diagnostic[]} getConfigFileParsingDiagnostics
 * @property {(options: Options) => { useSourceOfProjectReferenceRedirect?(): boolean }} createIncrementalCompilerHost
 * @property {(settings: object) => Program} createIncrementalProgram
 * @property {(found: Diagnostic[]) => Diagnostic[]} sortAndDeduplicateDiagnostics
 * @property {(found: Diagnostic[], host: object) => string} formatDiagnostics
 */

const [folder = "", ...words] = process.argv.slice(1);
/** @type {TypeScript} */
const ts = require(folder);

function check() {
  const given = ts.parseCommandLine(words);
  const errors = given.errors;
  const config = ts.getParsedCommandLineOfConfigFile(given.options.project, given.options, {
    ...ts.sys,
    onUnRecoverableConfigFileDiagnostic: (/** @type {Diagnostic} */ error) => errors.push(error),
  });
  if (errors.length > 0) return errors;

  const host = ts.createIncrementalCompilerHost(config.options);
  host.useSourceOfProjectReferenceRedirect = () => true;
  const program = ts.createIncrementalProgram({
    host,
    rootNames: config.fileNames,
    options: config.options,
    projectReferences: config.projectReferences,
  });
  const stages = [
    () => ts.getConfigFileParsingDiagnostics(config),
    () => program.getSyntacticDiagnostics(),
    () => [...program.getOptionsDiagnostics(), ...program.getGlobalDiagnostics()],
    () => program.getSemanticDiagnostics(),
  ];
  const found = stages.reduce(
    (earlier, stage) => (earlier.length > 0 ? earlier : stage()),
    /** @type {Diagnostic[]} */ ([]),
  );
  program.emit(); // Under --noEmit this writes the cache alone.
  return found;
}

const found = ts.sortAndDeduplicateDiagnostics(check());
process.stdout.write(
  ts.formatDiagnostics(found, {
    getCanonicalFileName: (/** @type {string} */ name) => name,
    getCurrentDirectory: () => process.cwd(),
    getNewLine: () => "\n",
  }),
);
process.exitCode = found.length > 0 ? 1 : 0;
