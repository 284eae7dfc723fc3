/**
 * The resident process behind {@code turnfmt hook}, and its client. The transport is private and
 * may change in any release.
 *
 * <p>A host waits for the client on every tool call, so {@code HookClient}, {@code Rendezvous} and
 * {@code Wire} use the JDK alone, and no lambda or stream.
 */
package dev.turnfmt.cli.daemon;
