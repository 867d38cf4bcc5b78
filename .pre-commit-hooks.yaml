- id: cu2hip-check
  name: cu2hip check
  description: Refuse CUDA code that would not build for AMD GPUs.
  entry: scripts/pre-commit-hook
  language: script
  files: '\.(cu|cuh|hip|c|cc|cpp|cxx|h|hh|hpp|hxx|inl|ipp|tpp|tcc)$'
  # One process reads each shared header once, and has its own threads.
  require_serial: true
