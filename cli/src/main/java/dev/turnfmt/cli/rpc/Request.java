package dev.turnfmt.cli.rpc;

import dev.turnfmt.cli.runtime.ExitCode;
import java.util.concurrent.Callable;
import tools.jackson.databind.JsonNode;

/** A well-formed request, to be answered once. A notification's answer is dropped. */
public final class Request {
  private final Connection connection;
  private final JsonNode id;
  private final String method;
  private final Params params;

  Request(Connection connection, JsonNode id, String method, Params params) {
    this.connection = connection;
    this.id = id;
    this.method = method;
    this.params = params;
  }

  public String method() {
    return method;
  }

  public Params params() {
    return params;
  }

  /** Does the work and replies with its result, or with an error for whatever it throws. */
  public void answer(Callable<? extends JsonNode> work) {
    try {
      connection.send(id, "result", work.call());
    } catch (Exception | Error e) {
      fail(e);
    }
  }

  void fail(Throwable problem) {
    if (problem instanceof RpcException refusal) {
      connection.sendError(id, refusal.code(), String.valueOf(refusal.getMessage()));
    } else {
      connection.sendError(id, RpcException.INTERNAL_ERROR, ExitCode.describe(problem));
    }
  }
}
