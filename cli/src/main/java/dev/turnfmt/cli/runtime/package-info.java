/** What every command is given, and how it ends. */
package dev.turnfmt.cli.runtime;
