name: Two-Stage Review Gauntlet
iteration_cap: 4
steps:
  draft:
    agent: worker
    prompt: Carry out the task in the brief. Change only what it needs, and check your work.
    next: technical_review
  technical_review:
    agent: reviewer
    prompt: Review the work for correctness, covering edge cases, error handling, tests and its fit with the brief.
    on_accept: editorial_review
    on_reject: fix
  editorial_review:
    agent: reviewer
    prompt: Review the work for clarity, covering names, structure, comments and documentation.
    on_accept: _complete
    on_reject: fix
  fix:
    agent: worker
    prompt: Resolve every finding. Where you think that one is wrong, say why in your summary.
    next: technical_review
