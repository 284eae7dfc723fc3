/** JSON-RPC 2.0, one object per line. It knows nothing of formatting. */
package dev.turnfmt.cli.rpc;
