<?xml version="1.0" encoding="UTF-8"?>
<quiz identifier="{{ quiz }}" xmlns="http://canvas.instructure.com/xsd/cccv1p0">
  <title>{{ title }}</title>
  <description>{{ prose(intro) | forceescape }}</description>
  <quiz_type>assignment</quiz_type>
  <points_possible>{{ points | decimal }}</points_possible>
  <allowed_attempts>1</allowed_attempts>
  <scoring_policy>keep_highest</scoring_policy>
  <shuffle_answers>false</shuffle_answers>
  {# The feedback holds the keys, so it waits until the instructor shows it. #}
  <hide_results>always</hide_results>
  <show_correct_answers>false</show_correct_answers>
  <available>false</available>
</quiz>
