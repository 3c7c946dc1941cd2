<?xml version="1.0" encoding="UTF-8"?>
{% import "platform.html" as shared with context %}
{% macro material(html) %}<material><mattext texttype="text/html">{{ html | trim | forceescape }}</mattext></material>{% endmacro %}
{% macro plain(text) %}<material><mattext texttype="text/plain">{{ text }}</mattext></material>{% endmacro %}
{% macro field(label, entry) %}<qtimetadatafield><fieldlabel>{{ label }}</fieldlabel><fieldentry>{{ entry }}</fieldentry></qtimetadatafield>{% endmacro %}
{% macro feedback(name, html) %}<itemfeedback ident="{{ name }}"><flow_mat>{{ material(html) }}</flow_mat></itemfeedback>{% endmacro %}
{% macro show(name) %}<respcondition continue="Yes"><conditionvar><other/></conditionvar><displayfeedback feedbacktype="Response" linkrefid="{{ name }}"/></respcondition>{% endmacro %}
{% macro chosen(number) %}<varequal respident="response1">{{ number }}</varequal>{% endmacro %}
{% set types = {
  "drop-downs": "multiple_dropdowns_question", "tick-boxes": "multiple_answers_question",
  "single": "multiple_choice_question", "numeric": "numerical_question", "written": "essay_question",
  "text": "short_answer_question", "matching": "multiple_dropdowns_question",
} %}
{% macro item(question, ident, number) %}
{% set plan = plan_for(question, language) %}
{% set body %}
<div>
{{ shared.prompt(question, plan, "%24IMS-CC-FILEBASE%24/images") }}
{% if plan.form == "drop-downs" %}
{% call(option, number) shared.drop_downs(question) %}[statement{{ number }}]{% endcall %}
{% elif plan.form == "matching" %}
{% call(number) shared.rows_to_match(question) %}[row{{ number }}]{% endcall %}
{% endif %}
</div>
{% endset %}
<item ident="{{ ident }}" title="{{ question.id }} {{ '%03d' % number }}">
  <itemmetadata>
    <qtimetadata>
      {{ field("question_type", types[plan.form]) }}
      {{ field("points_possible", question.points | decimal) }}
    </qtimetadata>
  </itemmetadata>
  <presentation>
    {{ material(body) }}
    {% if plan.form == "drop-downs" %}
    {% for option in question.options %}
    <response_lid ident="response_statement{{ loop.index }}">
      {{ plain("statement%d" % loop.index) }}
      <render_choice>
        <response_label ident="{{ loop.index }}1">{{ plain(keys.truth_word(question, true, language)) }}</response_label>
        <response_label ident="{{ loop.index }}0">{{ plain(keys.truth_word(question, false, language)) }}</response_label>
      </render_choice>
    </response_lid>
    {% endfor %}
    {% elif plan.form == "matching" %}
    {% for row in question.parts %}
    {% set number = loop.index %}
    <response_lid ident="response_row{{ number }}">
      {{ plain("row%d" % number) }}
      <render_choice>
        {% for option in row.options %}
        <response_label ident="{{ 100 * number + loop.index }}">{{ plain(keys.option_label(row, loop.index0)) }}</response_label>
        {% endfor %}
      </render_choice>
    </response_lid>
    {% endfor %}
    {% elif question.options %}
    <response_lid ident="response1" rcardinality="{{ 'Single' if plan.form == 'single' else 'Multiple' }}">
      <render_choice>
        {% for option in question.options %}
        <response_label ident="{{ loop.index }}">{{ material(prose(option.text)) }}</response_label>
        {% endfor %}
      </render_choice>
    </response_lid>
    {% else %}
    <response_str ident="response1" rcardinality="Single">
      <render_fib{% if plan.form == "numeric" %} fibtype="Decimal"{% endif %}><response_label ident="answer1"/></render_fib>
    </response_str>
    {% endif %}
  </presentation>
  <resprocessing>
    <outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/></outcomes>
    {{ show("general_fb") }}
    {% if plan.form == "drop-downs" %}
    {% for option in question.options %}
    <respcondition>
      <conditionvar><varequal respident="response_statement{{ loop.index }}">{{ loop.index }}{{ option.truth | int }}</varequal></conditionvar>
      <setvar varname="SCORE" action="Add">{{ "%.2f" % (100 / loop.length) }}</setvar>
    </respcondition>
    {% endfor %}
    {% elif plan.form == "matching" %}
    {% for row in question.parts %}
    <respcondition>
      <conditionvar><varequal respident="response_row{{ loop.index }}">{{ 100 * loop.index + 1 + (row.options | map(attribute="truth") | list).index(true) }}</varequal></conditionvar>
      <setvar varname="SCORE" action="Add">{{ "%.2f" % (100 / loop.length) }}</setvar>
    </respcondition>
    {% endfor %}
    {% elif plan.form == "written" %}
    <respcondition continue="No"><conditionvar><other/></conditionvar></respcondition>
    {% else %}
    <respcondition continue="No">
      <conditionvar>
        {% if plan.form == "numeric" %}
        {% set low, exact, high = interval(question) %}
        <or>
          {{ chosen(exact) }}
          <and><vargte respident="response1">{{ low }}</vargte><varlte respident="response1">{{ high }}</varlte></and>
        </or>
        {% elif plan.form == "text" %}
        {% for answer in question.accepted %}{{ chosen(answer) }}{% endfor %}
        {% elif plan.form == "single" %}
        {% for option in question.options %}{{ chosen(loop.index) if option.truth }}{% endfor %}
        {% else %}
        <and>
          {% for option in question.options %}
          {% if option.truth %}{{ chosen(loop.index) }}{% else %}<not>{{ chosen(loop.index) }}</not>{% endif +%}
          {% endfor %}
        </and>
        {% endif %}
      </conditionvar>
      <setvar action="Set" varname="SCORE">100</setvar>
    </respcondition>
    {% endif %}
    {% if question.slips %}
    {{ show("general_incorrect_fb") }}
    {% endif %}
  </resprocessing>
  {{ feedback("general_fb", shared.solution(question)) }}
  {% if question.slips %}
  {# Canvas gives full marks to every numeric answer listed, so mistakes are only described. #}
  {% set hints %}
  {% for answer, hint in keys.wrong_answers(question, language) %}
  <p>{{ wording.IF_YOU_GOT(language, value=answer) }} {{ hint | message }}</p>
  {% endfor %}
  {% endset %}
  {{ feedback("general_incorrect_fb", hints) }}
  {% endif %}
</item>
{% endmacro %}
<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">
  <assessment ident="{{ quiz }}" title="{{ title }}">
    <qtimetadata>{{ field("cc_maxattempts", 1) }}</qtimetadata>
    <section ident="root_section">
      {% for position in positions %}
      <section ident="{{ quiz }}_{{ position.number }}" title="{{ position.name }}">
        <selection_ordering>
          <selection>
            <selection_number>1</selection_number>
            <selection_extension><points_per_item>{{ position.points | decimal }}</points_per_item></selection_extension>
          </selection>
        </selection_ordering>
        {% for question in position.versions %}
{{ item(question, "%s_%d_%d" % (quiz, position.number, loop.index), loop.index) }}
        {% endfor %}
      </section>
      {% endfor %}
    </section>
  </assessment>
</questestinterop>
