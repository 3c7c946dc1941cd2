"""Starting a course, a Pergunta or a task, and the schemas that editors use."""
