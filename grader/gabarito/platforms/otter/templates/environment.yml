name: otter-env
channels:
  - conda-forge
dependencies:
  - python=@PYTHON@
  - pip
