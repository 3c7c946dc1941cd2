"""The one grading path: a release and a submission give a result."""
