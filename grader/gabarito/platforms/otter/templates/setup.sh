#!/usr/bin/env bash
# Builds the grading image. Under `otter grade`, files/ arrives only after this has run.
set -euo pipefail
umask 022

source=/autograder/source
conda=/root/miniforge3
environment=$conda/envs/otter-env
python=$environment/bin/python
miniforge=https://github.com/conda-forge/miniforge/releases/download/25.3.1-0

export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y ca-certificates libseccomp2 wget

wget -nv "$miniforge/Miniforge3-Linux-$(uname -m).sh" -O /tmp/miniforge.sh
bash /tmp/miniforge.sh -b -p $conda
rm /tmp/miniforge.sh
$conda/bin/conda env create -y -p $environment -f $source/environment.yml
$python -m pip install --no-cache-dir -r $source/requirements.txt

# Each submission gets a new container, which would otherwise compile and list fonts again.
$python -m compileall -q -j 0 $environment/lib $source >/dev/null || true
$python -c "import matplotlib.pyplot, otter"

# Students' code runs as another user, who must be able to read Python and nothing of ours.
chmod a+x /root
chmod -R a+rX,go-w $conda
chmod 700 /autograder
