/** The JSON form of the engine's values. */
package dev.turnfmt.cli.json;
