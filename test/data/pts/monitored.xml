<?xml version="1.0"?>
<!--Phoronix Test Suite v10.8.4-->
<PhoronixTestSuite>
  <Generated>
    <Title>mon</Title>
    <LastModified>2026-12-29 21:46:22</LastModified>
    <TestClient>Phoronix Test Suite v10.8.4</TestClient>
    <Description>docker testing on Debian 12 via the Phoronix Test Suite.</Description>
  </Generated>
  <System>
    <Identifier>sandbox</Identifier>
    <Hardware>Processor: Example CPU (2 Cores), Memory: 8GB</Hardware>
    <Software>OS: Debian 12</Software>
    <User>root</User>
    <TimeStamp>2026-12-29 21:45:49</TimeStamp>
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
        <JSON>{"test-run-times":"3.99:3.01"}</JSON>
      </Entry>
    </Data>
  </Result>
  <Result>
    <Identifier></Identifier>
    <Title>Counter</Title>
    <AppVersion></AppVersion>
    <Arguments></Arguments>
    <Description></Description>
    <Scale>Points Per Megabytes</Scale>
    <Proportion>HIB</Proportion>
    <DisplayFormat>BAR_GRAPH</DisplayFormat>
    <Parent>5ec8f83ac5282f0d240e90753be009c7d1b586f0</Parent>
    <Data>
      <Entry>
        <Identifier>sandbox</Identifier>
        <Value>0.954</Value>
        <RawString></RawString>
      </Entry>
    </Data>
  </Result>
  <Result>
    <Identifier></Identifier>
    <Title>Counter</Title>
    <AppVersion></AppVersion>
    <Arguments>CPU Usage (Summary) </Arguments>
    <Description>CPU Usage (Summary) Monitor</Description>
    <Scale>Percent</Scale>
    <Proportion>LIB</Proportion>
    <DisplayFormat>LINE_GRAPH</DisplayFormat>
    <Parent>5ec8f83ac5282f0d240e90753be009c7d1b586f0</Parent>
    <Data>
      <Entry>
        <Identifier>sandbox</Identifier>
        <Value>0.00,0.00,19.39,0.00,0.00,1.00,11.11,0.00,0.00,0.00</Value>
        <RawString></RawString>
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
        <Value>96,96,96,99,116,116,116,122,122,95,95,96,113,113,113</Value>
        <RawString></RawString>
      </Entry>
    </Data>
  </Result>
</PhoronixTestSuite>
