/**
 * The resident process behind {@code turnfmt hook}. Its client is the shell script {@code
 * lib/hook-client}. What passes between them is private, and may change in any release.
 */
package dev.turnfmt.cli.daemon;
