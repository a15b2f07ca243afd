<?xml version="1.0" encoding="utf-8"?>
<schema>
  <part name="operation">
    <integer name="@ID">Its number, which is unique only in its list.</integer>
    <integer name="@DBID @Version">Together these say which operation it is.</integer>
    <text name="@Type">A label for the operation, which may be empty.</text>
    <bool name="@CommentOut" label="Switched off">Whether it is passed over.</bool>
    <name name="Input Output" refers="variable" key="@SigID">The variable for one parameter.
      <integer name="@SigID">The number of the parameter.</integer>
      <text name="@Name">A label for the parameter.</text>
      <bool name="@Optional">Whether the parameter is optional. It needs a variable all the same, if only a null one.</bool>
    </name>
  </part>

  <part name="script">
    <text name="@Name @Type">The script's name or sort.</text>
    <bool name="@External">A switch of the makers' editor.</bool>
    <integer name="@NextTriggerVarID @NextTriggerID @NextConditionID @NextEffectID" show="internal">The next id that the editor gives out.</integer>
    <element name="EditorData" ignored="yes" open="yes" show="internal">The editor's copy of the script, which the game does not run.</element>
    <element name="TriggerGroups">How the editor groups the triggers.
      <name name="Group" refers="trigger" several="yes" key="@ID">The ids of one group's triggers.
        <integer name="@ID">The group's number.</integer>
        <text name="@Name">The group's name.</text>
      </name>
    </element>
    <element name="TriggerVars" label="Variables">The variables, which also hold all constants.
      <text name="TriggerVar" key="@ID" defines="variable" label="Variable">One variable, and its first value.
        <case when="@Type=ProtoObject" refers="object"/>
        <case when="@Type=ProtoObjectList" refers="object" several="yes"/>
        <case when="@Type=ProtoSquad" refers="squad"/>
        <case when="@Type=ProtoSquadList" refers="squad" several="yes"/>
        <case when="@Type=ObjectType" refers="unit"/>
        <case when="@Type=ObjectTypeList" refers="unit" several="yes"/>
        <case when="@Type=Tech" refers="tech"/>
        <case when="@Type=TechList" refers="tech" several="yes"/>
        <case when="@Type=Power" refers="power"/>
        <case when="@Type=Leader" refers="leader"/>
        <case when="@Type=Civ" refers="civ"/>
        <case when="@Type=LocStringID" refers="string"/>
        <case when="@Type=Sound" refers="cue"/>
        <case when="@Type=Trigger" refers="trigger"/>
        <case when="@Type=Unit Squad Object" refers="placed"/>
        <case when="@Type=UnitList SquadList ObjectList" refers="placed" several="yes"/>
        <case when="@Type=Vector VectorList Location" type="text" refers="placed" after=".Position"/>
        <case when="@Type=String" type="text" refers="string" before="$$" after="$$"/>
        <integer name="@ID">The number by which inputs and outputs refer to it.</integer>
        <text name="@Type">The type of its value.</text>
        <text name="@Name">A label for people.</text>
        <bool name="@IsNull">Whether it stands for no value.</bool>
      </text>
    </element>
    <element name="Triggers">The triggers.
      <element name="Trigger" key="@ID" defines="trigger">One trigger: conditions, and what follows from them.
        <integer name="@ID">The number by which variables and groups refer to it.</integer>
        <text name="@Name">A label for people.</text>
        <bool name="@Active">Whether it is active at the start.</bool>
        <bool name="@ConditionalTrigger">Whether false conditions lead to effects too.</bool>
        <bool name="@CommentOut" label="Switched off">Whether it is passed over.</bool>
        <integer name="@EvalLimit @EvaluateFrequency">A limit on how often it is evaluated.</integer>
        <number name="@X @Y @GroupID @TemplateID" show="internal">Its place in the editor.</number>
        <element name="TriggerConditions" label="Conditions">What it tests.
          <element name="And Or">All of these conditions, or one of them.
            <element name="Condition" key="@ID" list="ordered">One condition.
              <use part="operation"/>
              <bool name="@Invert">Whether the opposite is meant.</bool>
              <bool name="@Async">Whether its answer comes later.</bool>
              <integer name="@AsyncParameterKey">A number that goes with such an answer.</integer>
            </element>
          </element>
        </element>
        <element name="TriggerEffectsOnTrue TriggerEffectsOnFalse">What happens then.
          <element name="Effect" key="@ID" list="ordered">One effect.<use part="operation"/></element>
        </element>
      </element>
    </element>
  </part>

  <element name="TriggerSystem">A trigger script, which runs a game mode, a power or the AI.<use part="script"/></element>
</schema>
