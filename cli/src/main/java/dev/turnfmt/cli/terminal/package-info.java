/** Colour and progress for a person who is watching. */
package dev.turnfmt.cli.terminal;
