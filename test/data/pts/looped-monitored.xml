<?xml version="1.0"?>
<!--Phoronix Test Suite v10.8.4-->
<PhoronixTestSuite>
  <Generated>
    <Title>both</Title>
    <LastModified>2026-12-29 21:46:43</LastModified>
    <TestClient>Phoronix Test Suite v10.8.4</TestClient>
    <Description>docker testing on Debian 12 via the Phoronix Test Suite.</Description>
  </Generated>
  <System>
    <Identifier>sandbox</Identifier>
    <Hardware>Processor: Example CPU (2 Cores), Memory: 8GB</Hardware>
    <Software>OS: Debian 12</Software>
    <User>root</User>
    <TimeStamp>2026-12-29 21:45:48</TimeStamp>
    <TestClientVersion>10.8.4</TestClientVersion>
    <Notes></Notes>
  </System>
  <Result>
    <Identifier>local/counter-1.0.0</Identifier>
    <Title>Counter</Title>
    <AppVersion></AppVersion>
    <Arguments></Arguments>
    <Description></Description>
    <Scale>Points</Scale>
    <Proportion>HIB</Proportion>
    <DisplayFormat>BAR_GRAPH</DisplayFormat>
    <Data>
      <Entry>
        <Identifier>sandbox</Identifier>
        <Value>102</Value>
        <RawString>101:102</RawString>
        <JSON>{"test-run-times":"4.02:3.01"}</JSON>
      </Entry>
      <Entry>
        <Identifier>sandbox</Identifier>
        <Value>104</Value>
        <RawString>103:104</RawString>
        <JSON>{"test-run-times":"4.02:3.01:3.01:3.01"}</JSON>
      </Entry>
    </Data>
  </Result>
  <Result>
    <Identifier></Identifier>
    <Title>Counter</Title>
    <AppVersion></AppVersion>
    <Arguments>Memory Usage </Arguments>
    <Description>Memory Usage Monitor</Description>
    <Scale>Megabytes</Scale>
    <Proportion>LIB</Proportion>
    <DisplayFormat>LINE_GRAPH</DisplayFormat>
    <Parent>5ec8f83ac5282f0d240e90753be009c7d1b586f0</Parent>
    <Data>
      <Entry>
        <Identifier>sandbox</Identifier>
        <Value>96,96,96,96,116,116,116,122,122,123,95,95,113,113,113</Value>
        <RawString></RawString>
      </Entry>
      <Entry>
        <Identifier>sandbox</Identifier>
        <Value>97,97,97,66,68,75,75,75,75,75,75,81,81,81</Value>
        <RawString></RawString>
      </Entry>
    </Data>
  </Result>
  <Result>
    <Identifier></Identifier>
    <Title>Memory Usage Monitor</Title>
    <AppVersion></AppVersion>
    <Arguments>memory.usage</Arguments>
    <Description>Phoronix Test Suite System Monitoring</Description>
    <Scale>Megabytes</Scale>
    <Proportion></Proportion>
    <DisplayFormat>LINE_GRAPH</DisplayFormat>
    <Data>
      <Entry>
        <Identifier>sandbox</Identifier>
        <Value>93,96,96,96,96,96,116,116,116,122,122,123,95,95,113,113,113,113,113,113,113,113,113,110,97,97,97,66,68,75,75,75,75,75,75,81,81,81,81,81,89,89,67,67</Value>
        <RawString></RawString>
      </Entry>
    </Data>
  </Result>
</PhoronixTestSuite>
