package dev.turnfmt.testing;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The real coding agents, and how each runs offline against a {@link ScriptedModel}. */
public enum Host {
  PI("@earendil-works/pi-coding-agent", "pi --model mock/m --no-session") {
    @Override
    void pointAt(String url, Scratch scratch) {
      scratch.write(
          "../home/.pi/agent/models.json",
          """
          {"providers": {"mock": {
            "baseUrl": "%s/v1", "api": "openai-completions", "apiKey": "dummy", "models": [{"id": "m"}]}}}
          """
              .formatted(url));
      scratch.env.putAll(Map.of("PI_OFFLINE", "1", "PI_TELEMETRY", "0"));
    }
  },

  CLAUDE(
      "@anthropic-ai/claude-code",
      "claude -p --model sonnet --permission-mode acceptEdits --allowedTools Bash") {
    @Override
    void pointAt(String url, Scratch scratch) {
      scratch.env.put("ANTHROPIC_BASE_URL", url);
      scratch.env.put("ANTHROPIC_API_KEY", "dummy");
      scratch.env.put("CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1");
      scratch.env.put("DISABLE_AUTOUPDATER", "1");
      scratch.env.put("DISABLE_TELEMETRY", "1");
    }
  },

  CODEX(
      "@openai/codex",
      "codex exec -m gpt-5.5 -s workspace-write --dangerously-bypass-hook-trust -") {
    @Override
    void pointAt(String url, Scratch scratch) {
      scratch.write(
          "../home/.codex/config.toml",
          """
          model_provider = "mock"
          check_for_update_on_startup = false
          [analytics]
          enabled = false
          [feedback]
          enabled = false
          [features]
          plugins = false
          apps = false
          [model_providers.mock]
          name = "mock"
          base_url = "%s/v1"
          wire_api = "responses"
          env_key = "MOCK_KEY"
          request_max_retries = 0
          stream_max_retries = 0
          """
              .formatted(url));
      scratch.env.put("MOCK_KEY", "dummy");
    }
  },

  GEMINI("@google/gemini-cli", "gemini -m gemini-2.5-pro --approval-mode yolo") {
    @Override
    void pointAt(String url, Scratch scratch) {
      scratch.write(
          "../home/.gemini/settings.json",
          """
          {"security": {"auth": {"selectedType": "gemini-api-key"}},
           "privacy": {"usageStatisticsEnabled": false},
           "telemetry": {"enabled": false},
           "general": {"enableAutoUpdate": false}}
          """);
      scratch.env.put("GOOGLE_GEMINI_BASE_URL", url);
      scratch.env.put("GEMINI_API_KEY", "dummy");
      scratch.env.put("GEMINI_CLI_TRUST_WORKSPACE", "true");
    }
  },

  OPENCODE("opencode-ai", "opencode run -m mock/m --title T --auto") {
    @Override
    void pointAt(String url, Scratch scratch) {
      scratch.write(
          "../home/.config/opencode/opencode.json",
          """
          {"autoupdate": false, "share": "disabled", "enabled_providers": ["mock"],
           "provider": {"mock": {
             "npm": "@ai-sdk/openai-compatible",
             "options": {"baseURL": "%s/v1", "apiKey": "dummy"},
             "models": {"m": {}}}}}
          """
              .formatted(url));
      for (String feature :
          List.of("AUTOUPDATE", "MODELS_FETCH", "LSP_DOWNLOAD", "DEFAULT_PLUGINS")) {
        scratch.env.put("OPENCODE_DISABLE_" + feature, "1");
      }
      scratch.env.put("npm_config_offline", "true");
    }
  };

  private static final int OLDEST_NODE = 22;

  private final String npmPackage;
  private final String headlessCommand;

  Host(String npmPackage, String headlessCommand) {
    this.npmPackage = npmPackage;
    this.headlessCommand = headlessCommand;
  }

  /**
   * Puts the host on the scratch {@code PATH} and returns a command that reads its prompt from
   * stdin.
   */
  public List<String> command(Scratch scratch, String... flags) {
    RealTools.npmPackage(npmPackage);
    String nodeVersion = scratch.use("node").sh("node --version");
    RealTools.require(
        Integer.parseInt(nodeVersion.substring(1, nodeVersion.indexOf('.'))) >= OLDEST_NODE,
        "coding agents need Node " + OLDEST_NODE + " or newer");
    String[] words = headlessCommand.split(" ");
    scratch.link(
        scratch.bin.resolve(words[0]),
        RealTools.CHECKOUT.resolve("node_modules/.bin").resolve(words[0]));
    return Stream.concat(Stream.of(words), Stream.of(flags)).toList();
  }

  /** Returns the call with which a model creates a file in this host. */
  public ScriptedModel.Call write(Scratch scratch, String file, String content) {
    String path = scratch.path(file).toString();
    return switch (this) {
      case PI -> new ScriptedModel.Call("write", Map.of("path", path, "content", content));
      case OPENCODE ->
          new ScriptedModel.Call("write", Map.of("filePath", path, "content", content));
      case CLAUDE, GEMINI ->
          new ScriptedModel.Call(
              this == CLAUDE ? "Write" : "write_file",
              Map.of("file_path", path, "content", content));
      case CODEX ->
          new ScriptedModel.Call(
              "apply_patch",
              "*** Begin Patch\n*** Add File: "
                  + file
                  + "\n"
                  + content.replaceAll("(?m)^", "+")
                  + "*** End Patch\n");
    };
  }

  /** Returns the call with which a model runs a shell command in this host. */
  public ScriptedModel.Call shell(String command) {
    return switch (this) {
      case PI, OPENCODE -> new ScriptedModel.Call("bash", Map.of("command", command));
      case CLAUDE -> new ScriptedModel.Call("Bash", Map.of("command", command));
      case GEMINI -> new ScriptedModel.Call("run_shell_command", Map.of("command", command));
      case CODEX -> new ScriptedModel.Call("exec_command", Map.of("cmd", command));
    };
  }

  abstract void pointAt(String url, Scratch scratch);
}
