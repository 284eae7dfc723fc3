/**
 * What a plugin implements: {@link dev.turnfmt.api.Formatter}, {@link dev.turnfmt.api.Linter},
 * {@link dev.turnfmt.api.ToolSet}, {@link dev.turnfmt.api.ChainStep} and {@link
 * dev.turnfmt.api.ChangeDetector}. Each is a {@link java.util.ServiceLoader} service.
 *
 * <p>One instance serves every project and session of a process, from several threads at once, so
 * it keeps no state between calls that could go stale. It never writes a user's file or starts a
 * process itself: {@link dev.turnfmt.api.Context} does both, with deadlines, locks and backups.
 *
 * <p>During each call, the thread's context class loader is that of the plugin. A provider that is
 * {@link java.lang.AutoCloseable} is closed with the engine. An unchecked exception counts as the
 * plugin's own fault: the person is told, and the model is not.
 *
 * <p>Interfaces that plugins implement gain only default methods. Those that only the engine
 * implements may gain any method, and enums may gain constants.
 */
package dev.turnfmt.api;
