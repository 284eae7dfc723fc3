package dev.turnfmt.engine;

import dev.turnfmt.engine.config.LoadedConfig;
import dev.turnfmt.engine.config.TrustRecord;
import dev.turnfmt.engine.report.Notice;
import dev.turnfmt.engine.report.Notices;
import dev.turnfmt.engine.services.Services;
import dev.turnfmt.platform.UserDirs;
import java.util.Optional;

/** A session's view of its project: the config as it is now, and whether it may be acted on. */
final class ProjectView {
  private final Services services;
  private final SessionSettings settings;
  private final UserDirs user;
  private final Notices notices;
  private final LoadedConfig atOpen;
  private volatile LoadedConfig latest;

  ProjectView(Services services, SessionSettings settings, Notices notices) {
    this.services = services;
    this.settings = settings;
    this.user = UserDirs.of(settings.environment());
    this.notices = notices;
    this.atOpen = load();
    this.latest = atOpen;
  }

  /** Returns the config as it was last read. */
  LoadedConfig latest() {
    return latest;
  }

  /** Reads the config again; an issue that is new becomes a notice. */
  LoadedConfig refresh() {
    LoadedConfig project = load();
    latest = project;
    project.issues().forEach(issue -> notices.once(Notice.of(issue)));
    return project;
  }

  private LoadedConfig load() {
    return services.configs().load(settings.cwd(), user, settings.config());
  }

  ProjectTrust trust() {
    return new ProjectTrust(refresh(), new TrustRecord(user));
  }

  /** The host shows the issues that a session opens with, so they are no notices. */
  void markIssuesTold() {
    atOpen.issues().forEach(issue -> notices.markTold(Notice.of(issue)));
  }

  /** Returns why nothing may run in the project, if that is so. */
  Optional<String> distrust(LoadedConfig project) {
    if (settings.trusted().equals(Optional.of(false))) {
      return Optional.of(
          "Nothing is formatted, because the host does not trust " + project.root() + ".");
    }
    boolean vouched = settings.trusted().isPresent();
    if (vouched
        && project.root().equals(atOpen.root())
        && project.commandsDigest().equals(atOpen.commandsDigest())) {
      return Optional.empty();
    }
    TrustRecord.Standing standing = new TrustRecord(user).standing(project);
    if (standing == TrustRecord.Standing.TRUSTED) {
      return Optional.empty();
    }
    String cause =
        vouched || standing == TrustRecord.Standing.LAPSED
            ? "a command in the config of " + project.root() + " has changed. Review it, then"
            : "formatting runs the code of " + project.root() + ". If you trust it,";
    return Optional.of("Nothing is formatted, because " + cause + " run `turnfmt trust` there.");
  }
}
