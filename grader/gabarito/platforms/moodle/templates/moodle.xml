<?xml version="1.0" encoding="UTF-8"?>
{% import "platform.html" as shared with context %}
{% import "cloze.html" as cloze with context %}
{% macro text(html) %}<text>{{ cdata(html) }}</text>
{%- for name, content in images_in(html).items() %}<file name="{{ name }}" path="/" encoding="base64">{{ content | base64 }}</file>{% endfor %}
{%- endmacro %}
{% set types = {
  "drop-downs": "cloze", "gaps": "cloze", "tick-boxes": "multichoice", "single": "multichoice",
  "true-false": "truefalse", "numeric": "numerical", "text": "shortanswer", "written": "essay",
} %}
<quiz>
  <question type="category">
    <category><text>$course$/top/{{ category }}</text></category>
  </question>
{% if intro %}
  {# Students never see a category's own description, so the intro is a question of this type. #}
  <question type="description">
    <name><text>intro</text></name>
    <questiontext format="html">{{ text(prose(intro)) }}</questiontext>
    <defaultgrade>0</defaultgrade>
  </question>
{% endif %}
{% for position in positions %}
  <question type="category">
    <category><text>$course$/top/{{ category }}/{{ position.name }} ({{ write_points(position.points, language) }})</text></category>
  </question>
  {% for question in position.versions %}
  {% set plan = plan_for(question, language) %}
  {% set body %}
    {{ shared.prompt(question, plan, "@@PLUGINFILE@@") }}
    {% if plan.form in ("drop-downs", "gaps") %}
      {{ cloze.body(question) }}
    {% elif plan.form == "true-false" %}
      {{ prose(question.options[0].text) }}
    {% endif %}
  {% endset %}
  <question type="{{ types[plan.form] }}">
    <name><text>{{ question.id }} {{ "%03d" % loop.index }}</text></name>
    <idnumber>{{ position.number }}-{{ loop.index }}</idnumber>
    <questiontext format="html">
      {{ text(body) }}
      {% if question.figure %}
      <file name="{{ keys.figure_name(question.figure) }}" path="/" encoding="base64">{{ question.figure.png | base64 }}</file>
      {% endif %}
    </questiontext>
    <generalfeedback format="html">{{ text(shared.solution(question)) }}</generalfeedback>
    <defaultgrade>{{ question.points | decimal }}</defaultgrade>
    {% if plan.form in ("single", "tick-boxes") %}
    {% set share = 100 / (question.options | selectattr("truth") | list | length) %}
    <single>{{ "true" if plan.form == "single" else "false" }}</single>
    <shuffleanswers>false</shuffleanswers>
    <answernumbering>abc</answernumbering>
    {% for option in question.options %}
    <answer fraction="{{ share | round(5) | decimal if option.truth else 0 if plan.form == 'single' else -100 }}" format="html">
      {{ text(prose(option.text)) }}
      <feedback format="html">{{ text(prose(option.explanation)) }}</feedback>
    </answer>
    {% endfor %}
    {% elif plan.form == "true-false" %}
    <answer fraction="{{ 100 if question.options[0].truth else 0 }}"><text>true</text></answer>
    <answer fraction="{{ 0 if question.options[0].truth else 100 }}"><text>false</text></answer>
    {% elif plan.form == "numeric" %}
    {# Moodle takes the first answer that matches, so the key comes before the mistakes. #}
    <answer fraction="100">
      <text>{{ question.key | decimal }}</text>
      <tolerance>{{ question.tolerance | decimal }}</tolerance>
    </answer>
    {% for slip in question.slips %}
    <answer fraction="0">
      <text>{{ slip.value | decimal }}</text>
      <tolerance>{{ (0.5 / 10 ** question.decimals) | decimal }}</tolerance>
      <feedback format="html">{{ text(slip.hint | message) }}</feedback>
    </answer>
    {% endfor %}
    {% elif plan.form == "text" %}
    <usecase>{{ question.case_sensitive | int }}</usecase>
    {# To Moodle, a bare asterisk matches anything. #}
    {% for answer in question.accepted %}
    <answer fraction="100"><text>{{ answer | replace("*", "\\*") }}</text></answer>
    {% endfor %}
    {% for slip in question.slips %}
    <answer fraction="0">
      <text>{{ slip.value | replace("*", "\\*") }}</text>
      <feedback format="html">{{ text(slip.hint | message) }}</feedback>
    </answer>
    {% endfor %}
    {% elif plan.form == "written" %}
    <responseformat>editor</responseformat>
    <graderinfo format="html">{{ text(shared.solution(question)) }}</graderinfo>
    {% endif %}
  </question>
  {% endfor %}
{% endfor %}
</quiz>
