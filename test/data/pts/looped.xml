<?xml version="1.0"?>
<!--Phoronix Test Suite v10.8.4-->
<PhoronixTestSuite>
  <Generated>
    <Title>loop</Title>
    <LastModified>2026-12-29 21:46:13</LastModified>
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
        <JSON>{"test-run-times":"0.87:0.01"}</JSON>
      </Entry>
      <Entry>
        <Identifier>sandbox</Identifier>
        <Value>103</Value>
        <RawString></RawString>
        <JSON>{"test-run-times":"0.87:0.01:0.01:0.02"}</JSON>
      </Entry>
      <Entry>
        <Identifier>sandbox</Identifier>
        <Value>106</Value>
        <RawString>105:106</RawString>
        <JSON>{"test-run-times":"0.87:0.01:0.01:0.02:0.01:0.01"}</JSON>
      </Entry>
    </Data>
  </Result>
</PhoronixTestSuite>
