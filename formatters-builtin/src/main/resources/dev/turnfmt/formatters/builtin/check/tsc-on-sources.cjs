// Does what `tsc --project` does, but reads referenced projects from their sources, as an editor does.
// The command reads the declarations that they last built, which are out of date after an edit.
const [folder, ...words] = process.argv.slice(1);
const ts = require(folder);

function check() {
  const given = ts.parseCommandLine(words);
  const errors = given.errors;
  const config = ts.getParsedCommandLineOfConfigFile(given.options.project, given.options, {
    ...ts.sys,
    onUnRecoverableConfigFileDiagnostic: (error) => errors.push(error),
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
  const found = stages.reduce((earlier, stage) => (earlier.length > 0 ? earlier : stage()), []);
  program.emit(); // Under --noEmit this writes the cache alone.
  return found;
}

const found = ts.sortAndDeduplicateDiagnostics(check());
process.stdout.write(
  ts.formatDiagnostics(found, {
    getCanonicalFileName: (name) => name,
    getCurrentDirectory: () => process.cwd(),
    getNewLine: () => "\n",
  }),
);
process.exitCode = found.length > 0 ? 1 : 0;
