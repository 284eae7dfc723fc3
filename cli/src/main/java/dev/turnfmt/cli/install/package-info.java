/** {@code install} and {@code uninstall}: putting turnfmt into coding agents. */
package dev.turnfmt.cli.install;
