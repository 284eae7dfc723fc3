/** Shows runs: live in a terminal or in Pi, as events for a program, and from their folders. */
package dev.turnfmt.cli.baton.view;
